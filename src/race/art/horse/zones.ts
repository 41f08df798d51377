/** A box in horse units. The ground is at y = 0, and y is negative above it. */
export interface Zone {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** This patch of the saddle cloth is plain in every frame, so the number can lie over it. */
export const NUMBER_ZONE: Zone = { left: 45, top: -56, right: 62, bottom: -41 };

/** The horse's head stays inside this box in every held frame. */
export const HEAD_ZONE: Zone = { left: 93, top: -81, right: 120, bottom: -43 };

/** The jockey, from cap to boot, stays inside this box in every held frame. */
export const JOCKEY_ZONE: Zone = { left: 51, top: -85, right: 88, bottom: -47 };
