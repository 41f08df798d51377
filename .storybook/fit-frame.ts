/** Keeps a frame as tall as its page. The page must come from this site. */
export function fitFrame(frame: HTMLIFrameElement): void {
  const page = frame.contentDocument!.documentElement;
  new ResizeObserver(() => {
    // Waiting for the next frame keeps the change out of the observer's own loop.
    requestAnimationFrame(() => (frame.style.height = `${page.offsetHeight}px`));
  }).observe(page);
}
