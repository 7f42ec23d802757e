import { useEffect } from "react";
import { Redirect, useParams, useSearch } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { type SiteBuilding, useSite } from "../places/site";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { BuildingStep } from "./BuildingStep";
import { DoneStep } from "./DoneStep";
import { progress, startAfresh } from "./draft";
import { PresenceStep } from "./PresenceStep";
import { Progress } from "./Progress";
import { RoomStep } from "./RoomStep";
import { SeatsStep } from "./SeatsStep";
import { type Step, stepAddress, steps } from "./steps";
import { startText } from "./text";

export function StartPage() {
  const { step: asked } = useParams();
  const step = [...steps, "done" as const].find((each) => each === asked);
  // Each step reads the site anew, and so starts from what the last one saved.
  return <OneStep key={step} step={step} />;
}

function OneStep({ step }: { step: Step | undefined }) {
  const site = useSite({ plans: true });
  useEffect(() => void scrollTo(0, 0), []);
  return (
    <Page narrow title={startText.title} intro={startText.intro}>
      {step && <Progress step={step} />}
      <Loaded load={site}>
        {({ buildings }) =>
          step ? (
            <StepBody step={step} buildings={buildings} reload={site.reload} />
          ) : (
            <Resume buildings={buildings} />
          )
        }
      </Loaded>
    </Page>
  );
}

/** Falls back to the first step that is not done. */
function StepBody({
  step,
  buildings,
  reload,
}: {
  step: Step;
  buildings: SiteBuilding[];
  reload: () => void;
}) {
  const { buildingId, roomId } = progress();
  const building = buildings.find(({ id }) => id === buildingId);
  const room = building?.rooms.find(({ id }) => id === roomId);
  const first = (missing: Step) => <Redirect to={stepAddress(missing)} replace />;

  if (step === "building") return <BuildingStep buildings={buildings} reload={reload} />;
  if (!building) return first("building");
  if (step === "room") return <RoomStep building={building} reload={reload} />;
  if (!room) return first("room");
  if (step === "seats") return <SeatsStep room={room} reload={reload} />;
  if (room.seatCount === 0) return first("seats");
  if (step === "presence") return <PresenceStep buildings={buildings} room={room} reload={reload} />;
  return <DoneStep room={room} />;
}

/** Goes on where this tab left off. A first admin who has imported rooms needs no guide. */
function Resume({ buildings }: { buildings: SiteBuilding[] }) {
  const furnished = useSearch() === "first" && buildings.some(({ rooms }) => rooms.length > 0);
  useEffect(() => {
    if (progress().done) startAfresh();
    navigate(furnished ? "/" : stepAddress(progress().buildingId ? "presence" : "building"), {
      replace: true,
    });
  }, [furnished]);
  return null;
}
