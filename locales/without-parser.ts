/** Messages are parsed ahead, and FormatJS offers this alias for leaving its parser out of a build. */
export const WITHOUT_PARSER = {
  find: /^@formatjs\/icu-messageformat-parser$/,
  replacement: '@formatjs/icu-messageformat-parser/no-parser.js',
}
