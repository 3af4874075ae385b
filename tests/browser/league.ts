import type { Page } from '@playwright/test'
import type { Organiser } from '../organiser'

/** A team round robin on two boards with a reserve each, all paired. Round 1 has 1–4 and 2–3. */
export async function league(organiser: Organiser, names = ['Rooks', 'Knights', 'Bishops', 'Pawns']) {
  const id = await organiser.create({ name: 'League', roundCount: 3, system: 'team-round-robin' })
  const { settings } = await organiser.read(id)
  const teams = names.map((name, at) => ({
    name,
    players: [1, 2, 3].map((board) => ({ name: `${name} ${board}`, fideRating: 1900 - 100 * at - board })),
  }))
  await organiser.send(
    id,
    { type: 'update-settings', changes: { team: { ...settings.team, boards: 2, boardColours: 'WB' } } },
    { type: 'add-teams', teams },
    { type: 'pair-round', round: 1 },
  )
  return id
}

export const matchRow = (page: Page, match: number) =>
  page.getByRole('table', { name: 'Matches' }).getByRole('row').nth(match)

export const matchMenu = (page: Page, match: number) => matchRow(page, match).getByRole('button', { name: /^Actions/ })

/** The address of a new steward's code. */
export async function issuePass(organiser: Organiser, id: string) {
  const { code } = await organiser.post(`/tournaments/${id}/phone-passes`, { role: 'steward', holder: 'Sam' })
  return `/enter/${code}`
}
