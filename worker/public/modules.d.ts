/** See `web/public/bundle-plugin.ts`. */
declare module '*?bundle' {
  const bundle: { readonly script: string; readonly style: string; readonly hash: string; readonly builtAt: string }
  export default bundle
}

declare module '*?bundles' {
  const bundles: import('../../locales/languages').Catalogue<typeof import('*?bundle').default>
  export default bundles
}

/** Solid's `JSX.Element` names the DOM's `Node`. Left undeclared, it would make every view's type `any` here. */
interface Node {
  readonly nodeType: number
}

/** Named by a view's click handler, which never runs here. */
interface MouseEvent extends Event {
  readonly ctrlKey: boolean
  readonly metaKey: boolean
}
