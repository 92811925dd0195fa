// Asks the host for a frame as tall as the page. A height tells nothing, so it goes to a host of any origin.

export function reportHeight() {
  const report = () => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    if (height === 0) return; // the frame is hidden
    parent.postMessage({ type: "letx-resize", height }, "*");
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
    parent.postMessage({ context: "h5p", action: "resize", scrollHeight: height }, "*");
  };
  new ResizeObserver(report).observe(document.body);
  // H5P's resizer may load after the frame, and then says so.
  addEventListener("message", ({ source, data }) => source === parent && data?.context === "h5p" && data.action === "ready" && report());
}
