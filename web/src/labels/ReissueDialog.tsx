import { Select } from "@mantine/core";
import { useState } from "react";
import { client } from "../api/client";
import { FormDialog } from "../forms/FormDialog";
import { type LabelledSeat, ReissueMutation, seatOptions } from "./operations";
import { labelText } from "./text";

type Props = { seats: LabelledSeat[]; onDone: (seat: LabelledSeat) => void; onClose: () => void };

export function ReissueDialog({ seats, onDone, onClose }: Props) {
  const [seat, setSeat] = useState<LabelledSeat>();
  return (
    <FormDialog
      title={labelText.reissue}
      intro={labelText.reissueIntro}
      submit={labelText.reissueSubmit}
      danger
      send={() => client.mutation(ReissueMutation, { id: seat?.id ?? "" })}
      onDone={() => seat && onDone(seat)}
      onClose={onClose}
    >
      <Select
        label={labelText.seat}
        nothingFoundMessage={labelText.noSuchSeat}
        required
        searchable
        limit={100}
        data={seatOptions(seats)}
        value={seat?.id ?? null}
        onChange={(id) => setSeat(seats.find((each) => each.id === id))}
      />
    </FormDialog>
  );
}
