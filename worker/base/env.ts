/** A message holds only ids. The consumer fetches the input when it takes the lease. */
export interface JobMessage {
  readonly tournamentId: string
  readonly jobId: string
  /** The first part of the job that is still to do. Messages that an earlier release sent lack it. */
  readonly from?: number
}

/** The bindings of wrangler.toml, and the secret. */
export interface Env {
  /** The central database. Any further ones are bound as `DB_2`, `DB_3` and so on. */
  readonly DB: D1Database
  readonly ASSETS: Fetcher
  readonly TOURNAMENTS: DurableObjectNamespace
  readonly ANALYSIS_QUEUE: Queue<JobMessage>
  readonly PAIRING_QUEUE: Queue<JobMessage>
  readonly PHONE_LIMIT: RateLimit
  readonly ACCOUNT_LIMIT: RateLimit
  readonly WORK_LIMIT: RateLimit
  readonly HEAVY_WORK_LIMIT: RateLimit
  /** `roundcall serve` leaves it out, and e-mail then goes to the console. */
  readonly EMAIL?: SendEmail
  /** The sender of e-mail, if not no-reply at the site's own domain. */
  readonly MAIL_FROM?: string
  /** The address of the host's privacy notice, if there is one. */
  readonly PRIVACY_NOTICE?: string
  /** Where new objects are placed. The deploy command sets it to the region of the databases. */
  readonly REGION?: DurableObjectLocationHint
  readonly BETTER_AUTH_SECRET?: string
  /** Set by `roundcall serve` alone. */
  readonly LOCAL_SERVER?: true
  /** Under `roundcall serve --host`: the address that phones on the hall's network can reach. */
  readonly HALL_ORIGIN?: string
}

/** Under `npm run dev`. It is false in every build. */
export const IS_DEVELOPMENT = import.meta.env.MODE === 'development'

/** A tournament's object, with the methods that the caller knows it by. */
export const objectNamed = <Methods>(env: Pick<Env, 'TOURNAMENTS' | 'REGION'>, id: string): Methods =>
  env.TOURNAMENTS.getByName(id, { locationHint: env.REGION }) as Methods
