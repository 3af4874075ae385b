import type { z } from 'zod'
import type { Route } from '../../schema/routes'

export type Method = Uppercase<Route['method']>

interface Json<Schema> {
  content: { 'application/json': { schema: Schema } }
}

/** Written as the handler gets them, as numbers or booleans, but optional where the route has a default. */
type Query<Schema> = { [Name in keyof z.input<Schema>]: z.output<Schema>[Name & keyof z.output<Schema>] }

type QueryOption<Given> = Partial<Given> extends Given ? { query?: Given } : { query: Given }

/** What goes into a route's URL. */
type UrlOptionsOf<R> = (R extends { request: { params: infer Schema } } ? { params: z.output<Schema> } : unknown) &
  (R extends { request: { query: infer Schema } } ? QueryOption<Query<Schema>> : unknown)

type BodyOption<R> = R extends { request: { body: infer Body } }
  ? { body: Body extends Json<infer Schema> ? z.input<Schema> : Blob }
  : unknown

/** The key makes a repeat of the request harmless, so a route that takes one gets one. */
type KeyOption<R> = R extends { request: { headers: z.ZodType<{ 'idempotency-key'?: string }> } }
  ? { key: string }
  : unknown

/** The last argument of a call, which may be left out if nothing in it is needed. */
type Trailing<Options> = Partial<Options> extends Options ? [options?: Options] : [options: Options]

type BodyOf<Response> = Response extends Json<infer Schema> ? z.output<Schema> : undefined

/** What a route answers when it does not refuse. */
type ValueOf<R> = R extends { responses: infer Responses } ? BodyOf<Responses[keyof Responses & number]> : never

interface Call<R> {
  url: Trailing<UrlOptionsOf<R>>
  options: Trailing<UrlOptionsOf<R> & BodyOption<R> & KeyOption<R> & { signal?: AbortSignal }>
  value: ValueOf<R>
}

/** What each route takes and gives, by method and path. */
type Calls = { [M in Method]: { [R in Extract<Route, { method: Lowercase<M> }> as R['path']]: Call<R> } }

export type PathFor<M extends Method> = keyof Calls[M] & string

export type CallOf<M extends Method, Path extends PathFor<M>> = Extract<
  Calls[M][Path],
  { url: unknown[]; options: unknown[]; value: unknown }
>
