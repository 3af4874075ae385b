import { type JSX, Show } from 'solid-js'
import { useSite } from '../visit'

export interface DocumentProps {
  title: string
  /** Shown with the title where the link is shared. */
  description: string
  /** Whether search engines may list the page. */
  indexed?: boolean
  /** Makes the page follow a tournament or a festival: its address, the revision shown, and what is public. */
  live?: { home?: string; festival?: string; revision: string; rounds?: number; withheld?: string }
  /** For a frame on another site, whose links must open outside it. */
  embedded?: boolean
  children: JSX.Element
}

export function Document(props: DocumentProps): JSX.Element {
  const { language, url, assets } = useSite()
  return (
    <html lang={language}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{props.title}</title>
        <meta name="description" content={props.description} />
        <meta property="og:type" content="website" />
        <meta property="og:site_name" content="Roundcall" />
        <meta property="og:title" content={props.title} />
        <meta property="og:description" content={props.description} />
        <meta property="og:url" content={url.href} />
        <meta name="twitter:card" content="summary" />
        <meta name="theme-color" content="#17342a" />
        <Show when={!props.indexed}>
          <meta name="robots" content="noindex" />
        </Show>
        <Show when={props.embedded}>
          <base target="_blank" />
        </Show>
        <link rel="icon" href="/favicon.svg" />
        <link rel="stylesheet" href={assets.style} />
        <script type="module" src={assets.script} />
      </head>
      <body
        data-home={props.live?.home}
        data-festival={props.live?.festival}
        data-revision={props.live?.revision}
        data-rounds={props.live?.rounds}
        data-withheld={props.live?.withheld}
      >
        {props.children}
      </body>
    </html>
  )
}
