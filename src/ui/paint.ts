/** Runs work that nobody is waiting to see, once the next frame has been painted. */
export function afterPaint(work: () => void): void {
  // Its first report follows the paint, and nothing of it runs within the frame.
  const observer = new IntersectionObserver(() => {
    observer.disconnect();
    work();
  });
  observer.observe(document.documentElement);
}
