import ExternalLink from 'lucide-solid/icons/external-link'
import type { JSX } from 'solid-js'
import { sharingText } from '#locales/sharing'
import { useFestival, useTournament } from '../api'
import { festivalPath, homePath } from '../public/links'
import { LinkButton, useText } from '../ui'

function LinkTo(props: { path: string }): JSX.Element {
  const t = useText(sharingText)
  return (
    <LinkButton size="small" icon={ExternalLink} href={props.path} target="_blank">
      {t().publicPage}
    </LinkButton>
  )
}

export function PublicLink(): JSX.Element {
  const { slug } = useTournament()
  return <LinkTo path={homePath(slug())} />
}

export function FestivalLink(): JSX.Element {
  const { festival } = useFestival()
  return <LinkTo path={festivalPath(festival().slug)} />
}
