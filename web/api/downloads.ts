import { tournamentPath } from '.'

export type Query = Record<string, string | number | boolean | undefined>

export function queryOf(query: Query): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]))
  return given.length > 0 ? `?${new URLSearchParams(given)}` : ''
}

export const exportAddress = (id: string, format: string, query: Query = {}): string =>
  `/api/v1${tournamentPath(id)}/export/${format}${queryOf(query)}`

export const sentFileAddress = (id: string, receipt: number): string =>
  `/api/v1${tournamentPath(id)}/receipts/${receipt}/file`

export function download(address: string): void {
  Object.assign(document.createElement('a'), { href: address, download: '' }).click()
}
