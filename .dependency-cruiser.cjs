const rule = (name, from, to) => ({ name, severity: 'error', from, to })

/** The layers of `core`, lowest first. None imports a later one. */
const LAYERS = [
  'model',
  'facts',
  'matching',
  'tournament',
  'standings',
  'text',
  'systems',
  'views',
  'formats',
  'commands',
]

const layerRules = LAYERS.slice(0, -1).map((layer, index) =>
  rule(
    `${layer}-imports-no-higher-layer`,
    { path: `^core/${layer}/` },
    { path: `^core/(${LAYERS.slice(index + 1).join('|')})/` },
  ),
)

/** What several systems share. Any other folder under `systems/` belongs to one system. */
const FAMILIES = ['contract', 'explaining', 'players', 'swiss', 'berger', 'teams', 'fixed-schedule', 'bye-preferences']
const ONE_SYSTEM = `^(core|web)/systems/(?!(${FAMILIES.join('|')})/)[^/]+/`

/** What a system draws on the public pages, which the Worker renders. */
const SYSTEM_VIEWS = '^web/systems/[^/]+/public/'

/** The registries, the Dutch library, and the server's half of the Dutch preview and why-not questions. */
const KNOWS_ONE_SYSTEM = [
  '^(core|web)/systems/',
  '^core/commands/index',
  '^web/(app/features|app/pages/|site/)',
  '^core/library/',
  '^(schema|worker)/.*(preview|explain|explanation)',
]

/** Imports point inward: `worker`, `web` and `cli` use `schema` and `core`, and `core` uses nothing of theirs. */
module.exports = {
  forbidden: [
    rule('locales-stand-alone', { path: '^locales/' }, { pathNot: '^locales/|node_modules/' }),
    rule('core-stands-alone', { path: '^core/' }, { path: '^(schema|worker|web|cli)/' }),
    rule('core-has-no-io', { path: '^core/' }, { dependencyTypes: ['core'] }),
    rule(
      'core-has-no-framework',
      { path: '^core/' },
      { path: '^cloudflare:|node_modules/(@?hono|@?solid|drizzle|better-auth|@cloudflare|miniflare)' },
    ),
    rule('schema-uses-only-core', { path: '^schema/' }, { path: '^(worker|web|cli)/' }),
    rule('web-reaches-the-worker-over-http', { path: '^web/' }, { path: '^(worker|cli|schema/tables)/' }),
    rule(
      'worker-takes-only-public-views',
      { path: '^worker/' },
      { path: '^(web|cli)/', pathNot: '^web/(public|site)/' },
    ),
    rule(
      'the-site-takes-only-public-views',
      { path: `^web/site/|${SYSTEM_VIEWS}` },
      { path: '^web/', pathNot: `^web/(public|site)/|${SYSTEM_VIEWS}` },
    ),
    rule('cli-runs-only-the-built-app', { path: '^cli/' }, { path: '^(worker|web)/' }),
    rule('nothing-imports-tests', { pathNot: '^tests/' }, { path: '^tests/' }),
    rule('no-cycles', {}, { circular: true }),
    ...layerRules,
    rule(
      'shared-code-asks-the-registry',
      { path: '^(core|schema|worker|web)/', pathNot: KNOWS_ONE_SYSTEM },
      { path: ONE_SYSTEM },
    ),
    rule(
      'systems-stand-apart',
      { path: '^(?:core|web)/systems/([^/]+)/' },
      { path: ONE_SYSTEM, pathNot: '/systems/$1/' },
    ),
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
