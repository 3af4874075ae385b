import type { Organiser } from './organiser'

/** `scope` is `/clubs/ID` or `/tournaments/ID`. Gives the path of the invitation. */
export async function invite(owner: Organiser, scope: string, role: string) {
  const { link } = await owner.post(`${scope}/invitations`, { role })
  return `/invitations/${link.split('/').at(-1)}`
}

export const admit = async (owner: Organiser, scope: string, guest: Organiser, role: string) =>
  guest.post(`${await invite(owner, scope, role)}/accept`, {})
