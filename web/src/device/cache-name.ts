/** One origin may have several sites. */
export const cacheName = (root: string, build: string): string => `cheppalle ${root} ${build}`;
