// Replaces @lit-labs/ssr-dom-shim, which Lit's Node build imports. The single files only have to load
// in Node, not render there. The real shim would add 3 kB gzipped to every page.
export const HTMLElement = Object;
export const customElements = undefined;
