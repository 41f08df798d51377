/** Writes an opaque result of `color-mix()` as a plain colour is written. */
export const plainColors = (text) =>
  text.replace(
    /color\(srgb ([\d.]+) ([\d.]+) ([\d.]+)\)/g,
    (_, ...channels) =>
      `rgb(${channels
        .slice(0, 3)
        .map((channel) => Math.round(channel * 255))
        .join(', ')})`,
  );
