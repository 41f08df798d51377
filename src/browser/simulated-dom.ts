/** Whether a node is in jsdom or the like, which draws nothing, or in a document with no window. */
export const isInSimulatedDom = (node: Element): boolean =>
  !node.animate || !node.ownerDocument.defaultView?.visualViewport;
