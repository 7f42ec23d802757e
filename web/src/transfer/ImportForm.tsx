import { Progress as Bar, Button, FileButton, Group, NativeSelect, Stack, Text } from "@mantine/core";
import { IconFileUpload } from "@tabler/icons-react";
import { type ReactNode, useRef, useState } from "react";
import { type Search, withSearch } from "../address/withSearch";
import { ProblemAlert } from "../ui/ProblemAlert";
import { ImportReport } from "./ImportReport";
import { transferText } from "./text";
import { type Outcome, type Progress, upload } from "./upload";

type Props = {
  url: string;
  /** The values of the fields in `children`. */
  options?: Search;
  /** File types beside spreadsheets. */
  accept?: string;
  onImported?: () => void;
  children?: ReactNode;
};

const encodings = Object.entries(transferText.encodings).map(([value, label]) => ({ value, label }));

/** Previews a file, and then imports it. A preview holds only for the file and the options that it was made with. */
export function ImportForm({ url, options, accept = "", onImported, children }: Props) {
  const [file, setFile] = useState<File>();
  const [encoding, setEncoding] = useState("utf-8");
  const [progress, setProgress] = useState<Progress>();
  const [last, setLast] = useState<Outcome & { file: File; asked: string }>();
  const forgetChoice = useRef<() => void>(null);
  const asked = withSearch(url, { ...options, encoding });
  const outcome = last?.file === file && last?.asked === asked ? last : undefined;

  async function send(chosen: File, dryRun: boolean) {
    setProgress({ stage: "sending", share: 0 });
    const result = await upload(withSearch(url, { ...options, encoding, dryRun }), chosen, setProgress);
    setLast({ ...result, file: chosen, asked });
    setProgress(undefined);
    if (result.report && !dryRun) onImported?.();
  }

  function choose(chosen: File | null) {
    if (!chosen) return;
    setFile(chosen);
    // Otherwise the same file, once corrected, could not be chosen again.
    forgetChoice.current?.();
    void send(chosen, true);
  }

  return (
    <Stack>
      {children}
      <NativeSelect
        label={transferText.encoding}
        description={transferText.encodingHint}
        data={encodings}
        value={encoding}
        onChange={({ target }) => setEncoding(target.value)}
      />
      <Group gap="sm">
        <FileButton resetRef={forgetChoice} accept={`.csv,.tsv,.txt,.xlsx,${accept}`} onChange={choose}>
          {(props) => (
            <Button
              {...props}
              variant="default"
              disabled={!!progress}
              leftSection={<IconFileUpload size={18} />}
            >
              {transferText.choose}
            </Button>
          )}
        </FileButton>
        <Text size="sm" flex={1} style={{ overflowWrap: "anywhere" }}>
          {file?.name}
        </Text>
      </Group>
      <div role="status">
        {progress ? (
          <Stack gap={4}>
            <Text size="sm">{transferText.stages[progress.stage]}</Text>
            <Bar aria-label={transferText.stages[progress.stage]} value={progress.share * 100} animated />
          </Stack>
        ) : (
          outcome?.report && <ImportReport report={outcome.report} />
        )}
      </div>
      {!progress && <ProblemAlert problem={outcome?.problem} />}
      {file && !progress && outcome?.report?.dryRun !== false && (
        <Button mr="auto" onClick={() => send(file, !outcome?.report)}>
          {outcome?.report ? transferText.import : transferText.preview}
        </Button>
      )}
    </Stack>
  );
}
