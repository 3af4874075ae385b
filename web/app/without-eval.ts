// Zod would try `new Function` for each schema it builds, which the content security policy forbids. This is where
// `z.config` keeps its settings; calling it would bring zod into the first screen's script.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } })
