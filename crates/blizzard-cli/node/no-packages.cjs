// Loaded before a solution. A judge has no packages, so `require` gets no folder to search.

// biome-ignore lint/style/useNodejsImportProtocol: Node 12 does not know it.
require("module")._resolveLookupPaths = () => ["."];
