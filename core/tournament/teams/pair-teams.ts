import { type Context, type Decision, refuse } from '../decision'
import type { Tournament } from '../model'

export const pairTeams = (tournament: Tournament, _context: Context): Decision =>
  refuse({ code: 'too-few-to-pair', round: tournament.rounds.length + 1 })
