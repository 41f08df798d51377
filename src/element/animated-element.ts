import type { SceneController } from '../controllers/scene-controller.js';
import { Timeline } from '../timing/timeline.js';
import { HedgeElement } from './hedge-element.js';

/** An element that draws a scene, then plays the way to it from the last one. */
export abstract class AnimatedElement<Scene> extends HedgeElement {
  /** @internal */
  readonly timeline = new Timeline(this, () => this.speedContext);
  /** @internal */
  protected abstract readonly scenes: SceneController<Scene>;

  /** An update is complete once its sequence has started, or its cut has settled. */
  protected override async getUpdateComplete(): Promise<boolean> {
    do await super.getUpdateComplete();
    while (await this.scenes.needsUpdate());
    return !this.isUpdatePending;
  }
}
