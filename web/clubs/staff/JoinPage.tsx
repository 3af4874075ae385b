import { useNavigate, useParams } from '@solidjs/router'
import MailOpen from 'lucide-solid/icons/mail-open'
import { createSignal, type JSX } from 'solid-js'
import { clubsText } from '#locales/clubs'
import { user } from '../../account/sign-in/session'
import { fromRoute, request, useFetched } from '../../api'
import { clubHomePath, festivalHomePath, tournamentPath } from '../../frame/paths'
import { useTitle } from '../../frame/title'
import { Button, EmptyState, LinkButton, Loaded, showFailure, useText } from '../../ui'

const HOME_PATHS = { club: clubHomePath, festival: festivalHomePath, tournament: tournamentPath }

export default function JoinPage(): JSX.Element {
  const t = useText(clubsText)
  const params = useParams<{ token: string }>()
  const navigate = useNavigate()
  const offer = useFetched(() => fromRoute('/invitations/{token}', { params: { token: params.token } }))
  const [busy, setBusy] = createSignal(false)
  useTitle(() => [t().invitation])

  async function accept(): Promise<void> {
    setBusy(true)
    const answer = await request('POST', '/invitations/{token}/accept', { params: { token: params.token } })
    setBusy(false)
    if (!answer.ok) return showFailure(answer.error)
    const { kind, id } = answer.value
    navigate(HOME_PATHS[kind](id), { replace: true })
  }

  const Choices = (): JSX.Element => (
    <>
      <Button variant="primary" busy={busy()} onClick={accept}>
        {t().accept}
      </Button>
      <LinkButton href="/">{t().notNow}</LinkButton>
    </>
  )

  return (
    <>
      <h1>{t().invitation}</h1>
      <Loaded answer={offer.answer()} onRetry={offer.reload}>
        {(value) => (
          <EmptyState icon={MailOpen} title={value().name} actions={<Choices />}>
            <div class="stack tight">
              <p>
                {t().invitedBy[value().kind]({ name: value().invitedBy })}{' '}
                {t().yourRole({ role: t().roles[value().role].label })}. {t().roles[value().role].hint}
              </p>
              <p class="small">{t().joiningAs({ email: user()?.email ?? '' })}</p>
            </div>
          </EmptyState>
        )}
      </Loaded>
    </>
  )
}
