import type { Problem } from "../api/problem";
import { problemText } from "../api/text";
import { language } from "../text/language";
import { transferText } from "./text";

export type Tally = {
  kind: string;
  created: number;
  updated: number;
  unchanged: number;
  deactivated: number;
};

export type Report = {
  dryRun: boolean;
  tallies: Tally[];
  items?: string[];
  affected?: number;
  attributes?: string[];
  ignored?: string[];
};

export type Progress = { stage: "sending" | "checking" | "storing"; share: number };

export type Outcome = { report?: Report; problem?: Problem };

type Line = { stored?: number; total?: number; report?: Report; errors?: { message: string }[] };

/** The server's limit. A browser would send all of a larger file before it looked at the refusal. */
const MAX_BYTES = 100 * 2 ** 20;

function lastLine(text: string): Line {
  try {
    return JSON.parse(text.trimEnd().split("\n").at(-1) ?? "");
  } catch {
    // It is still arriving, or is a proxy's page.
    return {};
  }
}

/** Sends a file to be imported. `fetch` could not say how much of it has gone. */
export function upload(url: string, file: File, onProgress: (progress: Progress) => void): Promise<Outcome> {
  const refused = (detail: string) => ({ problem: { title: transferText.refused, detail } });
  if (file.size > MAX_BYTES) return Promise.resolve(refused(transferText.tooLarge));

  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open("POST", url);
    request.setRequestHeader("accept-language", language);
    request.upload.onprogress = ({ loaded, total }) =>
      onProgress(
        loaded < total ? { stage: "sending", share: loaded / total } : { stage: "checking", share: 1 },
      );
    request.onprogress = () => {
      const { stored, total } = lastLine(request.responseText);
      if (stored && total) onProgress({ stage: "storing", share: stored / total });
    };
    request.onloadend = () => {
      const { report, errors: [error] = [] } = lastLine(request.responseText);
      const lost = { title: problemText.failure.unreachable.title, detail: transferText.lost };
      resolve(report ? { report } : error ? refused(error.message) : { problem: lost });
    };
    request.send(file);
  });
}
