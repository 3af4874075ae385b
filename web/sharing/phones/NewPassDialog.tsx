import type { JSX } from 'solid-js'
import { createStore } from 'solid-js/store'
import { sharingText } from '#locales/sharing'
import { uiText } from '#locales/ui'
import { PHONE_ROLES } from '../../../core/facts/phone'
import { MAX_BOARDS } from '../../../core/model/limits'
import type { NewPass } from '../../../schema/contracts/phone'
import { Button, Dialog, NumberField, RadioGroup, TextField, useText } from '../../ui'

interface NewPassDialogProps {
  busy: boolean
  onSubmit: (pass: NewPass) => void
  onClose: () => void
}

export function NewPassDialog(props: NewPassDialogProps): JSX.Element {
  const t = useText(sharingText)
  const ui = useText(uiText)
  const [pass, setPass] = createStore<NewPass>({ holder: '', role: 'steward', firstBoard: null, lastBoard: null })
  return (
    <Dialog
      title={t().newCode}
      onClose={props.onClose}
      onSubmit={() => props.onSubmit({ ...pass })}
      footer={
        <>
          <Button onClick={props.onClose}>{ui().cancel}</Button>
          <Button type="submit" variant="primary" busy={props.busy}>
            {t().makeCode}
          </Button>
        </>
      }
    >
      <TextField
        label={t().holder}
        hint={t().holderHint}
        required
        pattern=".*\S.*"
        maxLength={60}
        value={pass.holder}
        onChange={(holder) => setPass({ holder })}
      />
      <RadioGroup
        label={t().role}
        value={pass.role}
        options={PHONE_ROLES.map((value) => ({ value, ...t().roles[value] }))}
        onChange={(role) => setPass({ role })}
      />
      <div class="fields short">
        <NumberField
          label={t().firstBoard}
          min={1}
          max={MAX_BOARDS}
          value={pass.firstBoard}
          onChange={(firstBoard) => setPass({ firstBoard })}
        />
        <NumberField
          label={t().lastBoard}
          min={pass.firstBoard ?? 1}
          max={MAX_BOARDS}
          value={pass.lastBoard}
          onChange={(lastBoard) => setPass({ lastBoard })}
        />
        <p class="field-hint whole-row">{t().rangeHint}</p>
      </div>
    </Dialog>
  )
}
