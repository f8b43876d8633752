export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (each) => each.toString(36)).join("");
