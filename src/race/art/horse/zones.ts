/** A box in horse units. The ground is at y = 0, and y is negative above it. */
export interface Zone {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** This patch of the saddle cloth is plain in every frame, so the number can lie over it. */
export const NUMBER_ZONE: Zone = { left: 45, top: -57, right: 62, bottom: -42 };

/** The horse's head stays inside this box in every held frame. */
export const HEAD_ZONE: Zone = { left: 93, top: -82, right: 119, bottom: -50 };

/** The jockey stays inside this box in every held frame. */
export const JOCKEY_ZONE: Zone = { left: 46, top: -90, right: 89, bottom: -50 };
