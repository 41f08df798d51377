// Stands in for @lit-labs/ssr-dom-shim, which Lit's Node build imports. The single files need only
// load in Node, not render there, and the real shim would add 3 kB gzipped to every page.
export const HTMLElement = Object;
export const customElements = undefined;
