import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";

export const RoundCreate = graphql(
  `mutation RoundCreate($input: RoundCreateInput!) {
    result: roundCreate(input: $input) { round { id } userErrors { ...RefusalFields } }
  }`,
  [RefusalFields],
);

export const RoundUpdate = graphql(
  `mutation RoundUpdate($input: RoundUpdateInput!) {
    result: roundUpdate(input: $input) { userErrors { ...RefusalFields } }
  }`,
  [RefusalFields],
);

export const RoundAdvance = graphql(
  `mutation RoundAdvance($input: RoundAdvanceInput!) {
    result: roundAdvance(input: $input) { userErrors { ...RefusalFields } }
  }`,
  [RefusalFields],
);

export const RoundPublish = graphql(
  `mutation RoundPublish($input: RoundPublishInput!) {
    result: roundPublish(input: $input) { userErrors { ...RefusalFields } }
  }`,
  [RefusalFields],
);

export const RoundDelete = graphql(
  `mutation RoundDelete($input: IdInput!) {
    result: roundDelete(input: $input) { userErrors { ...RefusalFields } }
  }`,
  [RefusalFields],
);

export const SupervisorAdd = graphql(
  `mutation SupervisorAdd($input: SupervisorAddInput!) {
    result: supervisorAdd(input: $input) { userErrors { ...RefusalFields } }
  }`,
  [RefusalFields],
);

export const SupervisorUpdate = graphql(
  `mutation SupervisorUpdate($input: SupervisorUpdateInput!) {
    result: supervisorUpdate(input: $input) { userErrors { ...RefusalFields } }
  }`,
  [RefusalFields],
);

export const SupervisorRemove = graphql(
  `mutation SupervisorRemove($input: IdInput!) {
    result: supervisorRemove(input: $input) { userErrors { ...RefusalFields } }
  }`,
  [RefusalFields],
);

export const SupervisorRank = graphql(
  `mutation SupervisorRank($input: SupervisorRankInput!) {
    result: supervisorRank(input: $input) { userErrors { ...RefusalFields } }
  }`,
  [RefusalFields],
);

export const TopicCreate = graphql(
  `mutation TopicCreate($input: TopicCreateInput!) {
    result: topicCreate(input: $input) { userErrors { ...RefusalFields } }
  }`,
  [RefusalFields],
);

export const TopicUpdate = graphql(
  `mutation TopicUpdate($input: TopicUpdateInput!) {
    result: topicUpdate(input: $input) { userErrors { ...RefusalFields } }
  }`,
  [RefusalFields],
);

export const TopicDelete = graphql(
  `mutation TopicDelete($input: IdInput!) {
    result: topicDelete(input: $input) { userErrors { ...RefusalFields } }
  }`,
  [RefusalFields],
);

export const ChoicesSet = graphql(
  `mutation ChoicesSet($input: ChoicesSetInput!) {
    result: choicesSet(input: $input) { userErrors { ...RefusalFields } }
  }`,
  [RefusalFields],
);

export const InterestsSet = graphql(
  `mutation InterestsSet($input: InterestsSetInput!) {
    result: interestsSet(input: $input) { userErrors { ...RefusalFields } }
  }`,
  [RefusalFields],
);

export const PickCreate = graphql(
  `mutation PickCreate($input: PickCreateInput!) {
    result: pickCreate(input: $input) { userErrors { ...RefusalFields } }
  }`,
  [RefusalFields],
);

export const PickWithdraw = graphql(
  `mutation PickWithdraw($input: IdInput!) {
    result: pickWithdraw(input: $input) { userErrors { ...RefusalFields } }
  }`,
  [RefusalFields],
);

export const PickConfirm = graphql(
  `mutation PickConfirm($input: IdInput!) {
    result: pickConfirm(input: $input) { userErrors { ...RefusalFields } }
  }`,
  [RefusalFields],
);

export const PickReject = graphql(
  `mutation PickReject($input: ReasonInput!) {
    result: pickReject(input: $input) { userErrors { ...RefusalFields } }
  }`,
  [RefusalFields],
);

export const PickPlace = graphql(
  `mutation PickPlace($input: PickPlaceInput!) {
    result: pickPlace(input: $input) { userErrors { ...RefusalFields } }
  }`,
  [RefusalFields],
);

export const PickCancel = graphql(
  `mutation PickCancel($input: ReasonInput!) {
    result: pickCancel(input: $input) { userErrors { ...RefusalFields } }
  }`,
  [RefusalFields],
);
