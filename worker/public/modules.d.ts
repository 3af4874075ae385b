/** See `web/public/bundle-plugin.ts`. */
declare module '*?bundle' {
  const bundle: { readonly script: string; readonly style: string; readonly hash: string; readonly builtAt: string }
  export default bundle
}

/** The little that is used of Node's library, whose full types clash with the Worker's. */
declare module 'node:crypto' {
  export function createHash(algorithm: 'sha256'): { update(text: string): { digest(encoding: 'base64url'): string } }
  export function randomInt(limit: number): number
}

/** Solid's `JSX.Element` names the DOM's `Node`. Left undeclared, it would make every view's type `any` here. */
interface Node {
  readonly nodeType: number
}
