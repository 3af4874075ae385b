import type { JSX } from 'solid-js'
import { Document, type DocumentProps } from './Document'
import { Footer, OfflineNotice } from './parts'

interface SiteFrameProps extends DocumentProps {
  heading: string
  /** Above the heading. */
  above?: JSX.Element
  /** Below the heading, on the dark band. */
  masthead?: JSX.Element
}

/** The frame of any public page, of a tournament or not. */
export function SiteFrame(props: SiteFrameProps): JSX.Element {
  return (
    <Document title={props.title} description={props.description} indexed={props.indexed} live={props.live}>
      <header class="masthead">
        <div class="column">
          {props.above}
          <h1>{props.heading}</h1>
          {props.masthead}
        </div>
      </header>
      <OfflineNotice />
      <main class="column stack">{props.children}</main>
      <Footer />
    </Document>
  )
}
