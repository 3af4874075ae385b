import { hasRole, type Role } from '../tournament/decision'

export const LEAST_ROLE_FOR_CODES: Role = 'editor'

/** What someone has in one tournament or festival besides the role that is about to change. */
export interface Holding {
  readonly id: string
  readonly name: string
  /** A club may have many tournaments of one name. */
  readonly startDate: string | null
  /** The highest of their other roles that hold there. */
  readonly otherRole: Role | null
  /** The helpers who hold a valid phone code that they made. */
  readonly codes: readonly string[]
}

/** The tournaments whose codes would end. `role` is the new one, and `keepsOther` says where the other role stays. */
export const losingCodes = (
  holdings: readonly Holding[],
  role: Role | null,
  keepsOther: (holding: Holding) => boolean,
): Holding[] =>
  holdings.filter((holding) => {
    const remaining = [role, keepsOther(holding) ? holding.otherRole : null]
    return holding.codes.length > 0 && !remaining.some((each) => each && hasRole(each, LEAST_ROLE_FOR_CODES))
  })

/** The tournaments in which a new role changes nothing, since their other role there is higher. */
export const outranking = (holdings: readonly Holding[], role: Role): Holding[] =>
  holdings.filter(({ otherRole }) => otherRole && !hasRole(role, otherRole))
