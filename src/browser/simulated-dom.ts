/**
 * Returns true where nothing is displayed: in a simulated DOM such as jsdom, or in a document with
 * no window.
 */
export const isInSimulatedDom = (node: Element): boolean =>
  !node.animate || !node.ownerDocument.defaultView?.visualViewport;
