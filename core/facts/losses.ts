import type { Scoring } from '../model'
import type { SettingName } from '../model/settings-fields'

export interface WrittenName {
  readonly name: string
  readonly written: string
}

/** Something that a tournament has and that a TRF of it does not. */
export type Loss =
  | { code: 'open-games'; count: number; rounds: readonly number[] }
  | { code: 'open-hand-edit'; round: number }
  | { code: 'scoring'; scoring: Scoring }
  | { code: 'names-cut' | 'names-respelled'; names: readonly WrittenName[] }
  | { code: 'fide-ids' | 'national-ratings' | 'match-scores' | 'matches' | 'coming-byes'; count: number }
  | { code: 'restrictions' | 'wishes' | 'clubs' | 'categories' | 'estimated-ratings' }
  | { code: 'leavers' | 'late-entries'; names: readonly string[] }
  /** TRF-2026 has records for the `rules`, and no version has any for the `options`. */
  | { code: 'rules' | 'options'; settings: readonly SettingName[] }
