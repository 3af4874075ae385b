import type { TieBreakProblem } from '../../facts/details'
import type { Traits } from '../../model'
import { fail, type Outcome, ok } from '../../outcome'
import type { TeamScore } from '../scores/team-scores'

/** `C` cut, `M` median, `P` forfeits as played, `F` Fore Buchholz, `R` reversed, `L` Koya limit, `K` divisor. */
export type Variant = 'C' | 'M' | 'P' | 'F' | 'R' | 'L' | 'K'

interface Definition {
  readonly article: string
  readonly variants: readonly Variant[]
  readonly for: 'all' | 'players' | 'teams'
  /** Built on Buchholz, which Article 8 bars from round robins. */
  readonly swissOnly?: true
  /** In a team event it may carry `:MP` or `:GP` (Article 13). */
  readonly eitherScore?: true
}

/** C.07 (2026) Article 5. `MPTS` and `GPTS` are the names that TRF files give to a team's two scores. */
const TIE_BREAKS = {
  DE: { article: '6', variants: ['P'], for: 'all', eitherScore: true },
  BH: { article: '8.1', variants: ['C', 'M', 'P', 'F'], for: 'all', swissOnly: true, eitherScore: true },
  AOB: { article: '8.2', variants: ['F'], for: 'all', swissOnly: true, eitherScore: true },
  FB: { article: '8.3', variants: ['C', 'M', 'P'], for: 'all', swissOnly: true, eitherScore: true },
  SB: { article: '9.1', variants: ['C', 'P'], for: 'all', eitherScore: true },
  KS: { article: '9.2', variants: ['L'], for: 'all', eitherScore: true },
  WIN: { article: '7.1', variants: [], for: 'all', eitherScore: true },
  WON: { article: '7.2', variants: [], for: 'all', eitherScore: true },
  BPG: { article: '7.3', variants: [], for: 'all' },
  BWG: { article: '7.4', variants: [], for: 'all' },
  PS: { article: '7.5', variants: ['C'], for: 'all', eitherScore: true },
  REP: { article: '7.6', variants: [], for: 'all' },
  STD: { article: '7.7', variants: [], for: 'all', eitherScore: true },
  TPN: { article: '7.8', variants: ['R'], for: 'all' },
  ARO: { article: '10.1', variants: ['C', 'M'], for: 'players' },
  TPR: { article: '10.2', variants: [], for: 'players' },
  PTP: { article: '10.3', variants: [], for: 'players' },
  APRO: { article: '10.4', variants: [], for: 'players' },
  APPO: { article: '10.5', variants: [], for: 'players' },
  RTNG: { article: '10.6', variants: ['R'], for: 'players' },
  MPTS: { article: '11.1', variants: [], for: 'teams' },
  GPTS: { article: '11.1', variants: [], for: 'teams' },
  MPvGP: { article: '13.1', variants: [], for: 'teams' },
  EMMSB: { article: '13.2.1', variants: ['C', 'P'], for: 'teams' },
  EMGSB: { article: '13.2.2', variants: ['C', 'P'], for: 'teams' },
  EGMSB: { article: '13.2.3', variants: ['C', 'P'], for: 'teams' },
  EGGSB: { article: '13.2.4', variants: ['C', 'P'], for: 'teams' },
  EDE: { article: '13.3', variants: ['P'], for: 'teams' },
  EDEBT: { article: '13.3.2', variants: ['P'], for: 'teams' },
  EDEBB: { article: '13.3.2', variants: ['P'], for: 'teams' },
  EDET: { article: '13.3.2', variants: ['P'], for: 'teams' },
  EDEB: { article: '13.3.2', variants: ['P'], for: 'teams' },
  SSSC: { article: '13.4', variants: ['F', 'P', 'K'], for: 'teams', swissOnly: true },
  BC: { article: '12.1', variants: [], for: 'teams' },
  TBR: { article: '12.2', variants: [], for: 'teams' },
  BBE: { article: '12.3', variants: [], for: 'teams' },
} as const satisfies Record<string, Definition>

export type TieBreakName = keyof typeof TIE_BREAKS
export const TIE_BREAK_NAMES = Object.keys(TIE_BREAKS) as TieBreakName[]
export const definitionOf = (name: TieBreakName): Definition => TIE_BREAKS[name]

export interface TieBreak {
  readonly name: TieBreakName
  /** Null for the primary score. */
  readonly score: TeamScore | null
  /** How many of the least significant values are dropped. */
  readonly cut: number
  /** Whether as many of the most significant values go too. */
  readonly median: boolean
  readonly forfeitsAsPlayed: boolean
  readonly fore: boolean
  readonly reversed: boolean
  /** Half points added to the Koya limit. */
  readonly limit: number
  readonly divisor: number | null
}

export const plainTieBreak = (name: TieBreakName): TieBreak => ({
  name,
  score: null,
  cut: 0,
  median: false,
  forfeitsAsPlayed: false,
  fore: false,
  reversed: false,
  limit: 0,
  divisor: null,
})

/** The one spelling that settings and TRF files get, such as `BH:GP/C1/P`. */
export function codeOf(tieBreak: TieBreak): string {
  const { name, score, cut, median, limit, divisor } = tieBreak
  const parts = [
    score ? `${name}:${score}` : name,
    cut > 0 && `${median ? 'M' : 'C'}${cut}`,
    limit !== 0 && `L${limit > 0 ? '+' : ''}${limit}`,
    divisor !== null && `K${divisor}`,
    tieBreak.forfeitsAsPlayed && 'P',
    tieBreak.fore && 'F',
    tieBreak.reversed && 'R',
  ]
  return parts.filter(Boolean).join('/')
}

function readVariant(text: string): Partial<TieBreak> | null {
  const amount = Number(text.slice(1))
  if (/^[CM][1-9]\d?$/.test(text)) return { cut: amount, median: text.startsWith('M') }
  if (/^L[+-]?\d\d?$/.test(text)) return { limit: amount }
  if (/^K[1-9]\d?$/.test(text)) return { divisor: amount }
  if (text === 'P') return { forfeitsAsPlayed: true }
  if (text === 'F') return { fore: true }
  return text === 'R' ? { reversed: true } : null
}

/** Reads `NAME[:MP|:GP][/variant]...` in either case. C.07 itself prints `BH-C1`, so a hyphen serves too. */
export function parseTieBreak(text: string): Outcome<TieBreak, TieBreakProblem> {
  const [head = '', ...variants] = text
    .replace(/\s/g, '')
    .toUpperCase()
    .split(/\/|-(?=[A-Z])/)
  const [, written, score] = /^([A-Z]+)(?::(MP|GP))?$/.exec(head) ?? []
  const name = TIE_BREAK_NAMES.find((known) => known.toUpperCase() === written)
  if (!name) return fail({ problem: 'unknown', tieBreak: text })

  const definition = definitionOf(name)
  const badVariant = fail({ problem: 'variant', tieBreak: text })
  if (score && !definition.eitherScore) return badVariant
  const changes: Partial<TieBreak> = {}
  // `/V2026` names the edition, which is the only one here.
  for (const variant of variants.filter((each) => each !== 'V2026')) {
    const change = readVariant(variant)
    const allowed = definition.variants.some((letter) => variant.startsWith(letter))
    if (!change || !allowed || Object.keys(change).some((key) => key in changes)) return badVariant
    Object.assign(changes, change)
  }
  return ok({ ...plainTieBreak(name), score: (score as TeamScore | undefined) ?? null, ...changes })
}

/** Reads a code, and refuses one that the system has no use for. */
export function tieBreakFor(text: string, traits: Traits): Outcome<TieBreak, TieBreakProblem> {
  const parsed = parseTieBreak(text)
  if (!parsed.ok) return parsed
  const definition = definitionOf(parsed.value.name)
  const needsTeams = definition.for === 'teams' || parsed.value.score !== null
  const inTeams = traits.entrants === 'teams'
  // Programs know this problem by the name of the first system that had no tie-breaks.
  if (traits.tieBreaks.length === 0) return fail({ problem: 'keizer', tieBreak: text })
  if (needsTeams && !inTeams) return fail({ problem: 'teams-only', tieBreak: text })
  if (definition.for === 'players' && inTeams) return fail({ problem: 'players-only', tieBreak: text })
  if (definition.swissOnly && traits.schedule === 'fixed') return fail({ problem: 'swiss-only', tieBreak: text })
  return parsed
}

/** Article 4.3: only a tie-break on the games among the tied can say more when it is listed again. */
export const mayRepeat = (name: TieBreakName): boolean => name === 'DE' || name.startsWith('EDE')

/** In a list of tie-breaks this stands for the score, as in TRF record 212. A list without it follows the score. */
export const SCORE_CODE = 'PTS'

export const isScoreCode = (text: string): boolean => text.trim().toUpperCase() === SCORE_CODE

/** The one way to keep an order: the score is listed once, and only if something comes before it. */
export function withScoreInPlace(codes: readonly string[]): string[] {
  const at = codes.findIndex(isScoreCode)
  const tieBreaks = codes.filter((code) => !isScoreCode(code))
  return at > 0 ? tieBreaks.toSpliced(at, 0, SCORE_CODE) : tieBreaks
}

/** A whole list in its standard spelling, or the first thing wrong with it. */
export function checkTieBreaks(codes: readonly string[], traits: Traits): Outcome<string[], TieBreakProblem> {
  const checked: string[] = []
  for (const text of withScoreInPlace(codes)) {
    if (text === SCORE_CODE) {
      checked.push(text)
      continue
    }
    const parsed = tieBreakFor(text, traits)
    if (!parsed.ok) return parsed
    const code = codeOf(parsed.value)
    if (checked.includes(code) && !mayRepeat(parsed.value.name)) return fail({ problem: 'repeated', tieBreak: text })
    checked.push(code)
  }
  return ok(checked)
}
