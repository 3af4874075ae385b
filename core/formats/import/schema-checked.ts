/** The readers that load the model's whole schema. A pairing engine that is given a TRF need not wait for that. */
export { readBackup } from '../backup'
export { tournamentFrom } from '../saved'
