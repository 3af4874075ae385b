import './files.css'
import type { JSX } from 'solid-js'
import { filesText } from '#locales/files'
import { LogoField } from '../print/LogoField'
import { PrintList } from '../print/PrintList'
import { useText } from '../ui'
import { Exports } from './Exports'
import { RatingReport } from './rating/RatingReport'

export default function FilesPage(): JSX.Element {
  const t = useText(filesText)
  return (
    <div class="files-page">
      <section class="card stack tight">
        <h2>{t().print}</h2>
        <PrintList />
        <LogoField />
      </section>
      <div class="stack">
        <section class="card stack tight">
          <h2>{t().download}</h2>
          <Exports />
        </section>
        <RatingReport />
      </div>
    </div>
  )
}
