// The Worker renders the parts in `ranking-parts.ts`, so their styles are gathered apart, for the browser.
import.meta.glob('../systems/*/public/*.css', { eager: true })
