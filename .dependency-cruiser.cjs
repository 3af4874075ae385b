const rule = (name, from, to) => ({ name, severity: 'error', from, to })

/** The layers of `core`, lowest first. None imports a later one. */
const LAYERS = ['model', 'facts', 'matching', 'tournament', 'standings', 'systems', 'views', 'formats', 'commands']

const layerRules = LAYERS.slice(0, -1).map((layer, index) =>
  rule(
    `${layer}-imports-no-higher-layer`,
    { path: `^core/${layer}/` },
    { path: `^core/(${LAYERS.slice(index + 1).join('|')})/` },
  ),
)

/** Imports point inward: `worker`, `web` and `cli` use `schema` and `core`, and `core` uses nothing of theirs. */
module.exports = {
  forbidden: [
    rule('core-stands-alone', { path: '^core/' }, { path: '^(schema|worker|web|cli)/' }),
    rule('core-has-no-io', { path: '^core/' }, { dependencyTypes: ['core'] }),
    rule(
      'core-has-no-framework',
      { path: '^core/' },
      { path: '^cloudflare:|node_modules/(@?hono|@?solid|drizzle|better-auth|@cloudflare|miniflare)' },
    ),
    rule('schema-uses-only-core', { path: '^schema/' }, { path: '^(worker|web|cli)/' }),
    rule('web-reaches-the-worker-over-http', { path: '^web/' }, { path: '^(worker|cli|schema/tables)/' }),
    rule('worker-takes-only-public-views', { path: '^worker/' }, { path: '^(web|cli)/', pathNot: '^web/public/' }),
    rule('cli-runs-only-the-built-app', { path: '^cli/' }, { path: '^(worker|web)/' }),
    rule('nothing-imports-tests', { pathNot: '^tests/' }, { path: '^tests/' }),
    rule('no-cycles', {}, { circular: true }),
    ...layerRules,
    rule('everything-resolves', {}, { couldNotResolve: true, pathNot: '^cloudflare:|\\?(bundles?|raw|inline)$' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      extensions: ['.ts', '.tsx', '.js', '.mjs', '.json', '.d.ts'],
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
}
