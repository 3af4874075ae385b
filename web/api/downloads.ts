import type { ExportFormat, ExportQuery } from '../../schema/routes/export'
import { apiUrl } from './url'

export const exportUrl = (id: string, format: ExportFormat, query?: ExportQuery): string =>
  apiUrl('/tournaments/{id}/export/{format}', { params: { id, format }, query })

export const sentFileUrl = (id: string, receipt: number): string =>
  apiUrl('/tournaments/{id}/receipts/{number}/file', { params: { id, number: receipt } })

export function download(url: string): void {
  Object.assign(document.createElement('a'), { href: url, download: '' }).click()
}
