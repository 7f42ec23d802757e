import { Alert, Button, MultiSelect, NativeSelect, SimpleGrid } from "@mantine/core";
import { IconPrinter, IconQrcode, IconRefresh } from "@tabler/icons-react";
import { useDeferredValue, useState } from "react";
import { useIdInAddress } from "../address/useIdInAddress";
import { publicAddress } from "../api/publicAddress";
import { useLoad } from "../api/useLoad";
import { roomAddresses } from "../desk/addresses";
import { roomText } from "../room/text";
import { text } from "../text";
import { Card } from "../ui/Card";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { NotFound } from "../ui/NotFound";
import { Page } from "../ui/Page";
import { AddressField, fitToPrint } from "./AddressField";
import { type LabelledRoom, type LabelledSeat, LabelsQuery, seatOptions } from "./operations";
import { ReissueDialog } from "./ReissueDialog";
import { type Paper, Sheets } from "./Sheets";
import { labelText } from "./text";

const byNumber = new Intl.Collator(text.locale, { numeric: true });

const papers = Object.entries(labelText.papers).map(([value, label]) => ({ value, label }));

export function LabelsPage() {
  const id = useIdInAddress();
  const load = useLoad(LabelsQuery, { id });
  return (
    <Loaded load={load}>
      {({ room, publicUrl }) =>
        room ? (
          <Labels key={room.id} room={room} knownAddress={publicAddress(publicUrl)} reload={load.reload} />
        ) : (
          <NotFound title={roomText.notFound} hint={roomText.notFoundHint} />
        )
      }
    </Loaded>
  );
}

type Props = { room: LabelledRoom; knownAddress: string; reload: () => void };

function Labels({ room, knownAddress, reload }: Props) {
  const [entry, setEntry] = useState({ typed: knownAddress, accepted: false });
  const [paper, setPaper] = useState<Paper>(/-(US|CA)$/.test(navigator.language) ? "letter" : "a4");
  const [chosenIds, setChosenIds] = useState<string[]>([]);
  const [isReissuing, setReissuing] = useState(false);
  const [reissued, setReissued] = useState<LabelledSeat>();

  const seats = (room.seats ?? []).toSorted((a, b) => byNumber.compare(a.label, b.label));
  // Until the new code has been read, the void one must not be printed.
  const valid = seats.filter(({ code }) => code !== reissued?.code);
  const chosen = chosenIds.length > 0 ? valid.filter(({ id }) => chosenIds.includes(id)) : valid;
  const address = useDeferredValue(fitToPrint(entry));

  function onReissued(seat: LabelledSeat) {
    setReissued(seat);
    setChosenIds([seat.id]);
    reload();
  }

  const actions = (
    <>
      <Button variant="default" leftSection={<IconRefresh size={18} />} onClick={() => setReissuing(true)}>
        {labelText.reissue}
      </Button>
      <Button
        leftSection={<IconPrinter size={18} />}
        disabled={!address || chosen.length === 0}
        onClick={() => print()}
      >
        {labelText.print(chosen.length)}
      </Button>
    </>
  );
  const back = { href: roomAddresses(room.id).settings, name: room.name };

  return (
    <Page title={labelText.title} intro={labelText.intro} back={back} actions={seats.length > 0 && actions}>
      {reissued && <Alert role="status">{labelText.reissued(reissued.label)}</Alert>}
      {seats.length === 0 ? (
        <Empty icon={IconQrcode} title={labelText.none} hint={labelText.noneHint} />
      ) : (
        <Card title={labelText.settings} hint={labelText.settingsHint}>
          <AddressField entry={entry} onChange={setEntry} />
          <SimpleGrid cols={{ base: 1, sm: 2 }}>
            <NativeSelect
              label={labelText.paper}
              data={papers}
              value={paper}
              onChange={({ target }) => setPaper(target.value as Paper)}
            />
            <MultiSelect
              label={labelText.seats}
              placeholder={chosenIds.length === 0 ? labelText.allSeats : undefined}
              nothingFoundMessage={labelText.noSuchSeat}
              searchable
              clearable
              limit={100}
              data={seatOptions(seats)}
              value={chosenIds}
              onChange={setChosenIds}
            />
          </SimpleGrid>
        </Card>
      )}
      {address && chosen.length > 0 && (
        <Sheets paper={paper} address={address} room={room.name} seats={chosen} />
      )}
      {isReissuing && <ReissueDialog seats={seats} onDone={onReissued} onClose={() => setReissuing(false)} />}
    </Page>
  );
}
