declare module "pyodide/pyodide.asm.mjs" {
  const create: import("pyodide").PyodideConfig["createPyodideModule"];
  export default create;
}
