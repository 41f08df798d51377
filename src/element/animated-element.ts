import type { SceneController } from '../controllers/scene-controller.js';
import { Timeline } from '../timing/timeline.js';
import { HedgeElement } from './hedge-element.js';

/** The base class of elements that render a scene and then animate to it from the last one. */
export abstract class AnimatedElement<Scene> extends HedgeElement {
  /** @internal */
  readonly timeline = new Timeline(this, () => this.speedContext);
  /** @internal */
  protected abstract readonly scenes: SceneController<Scene>;

  /**
   * An update is complete when its animation has started or, with no animation, when
   * `hedge-settled` has fired.
   */
  protected override async getUpdateComplete(): Promise<boolean> {
    do await super.getUpdateComplete();
    while (await this.scenes.needsUpdate());
    return !this.isUpdatePending;
  }
}
