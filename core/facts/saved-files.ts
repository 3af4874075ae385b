/** What is wrong with a file that another program saved. Players go by their starting numbers. */
export type SavedFileFault =
  | { code: 'saved-cut-short' }
  | { code: 'saved-layout-unknown'; offset: number }
  | { code: 'saved-team-event' }
  | { code: 'saved-system-unknown'; found: string }
  | { code: 'saved-result-unknown'; round: number; number: number; found: string }
  | { code: 'saved-player-unknown'; round: number; number: number }
  | { code: 'saved-player-twice'; round: number; number: number }
  | { code: 'saved-round-count'; count: number; max: number }
  | { code: 'saved-round-empty'; round: number }
  | { code: 'saved-value-impossible'; path: string }
  | { code: 'saved-version-unknown' }
  | { code: 'saved-section-missing'; section: string }
  | { code: 'saved-american-system' }
  | { code: 'saved-round-not-planned'; round: number; number: number }
  | { code: 'saved-game-disagrees'; round: number; name: string; opponent: string }
  | { code: 'saved-score-differs'; name: string; stated: string; computed: string }

/** `program` names what saved the file, and may have its version. Each message ends by pointing to its TRF export. */
export type SavedFileRefusal = SavedFileFault & { program: string }
