import{k as e}from"./app-CbLGfey6.js";import{_}from"./mantine-ijULKXED.js";import{n}from"./react-s72oHKh6.js";import{n as r,u}from"./createReactComponent-BdWb-d2J.js";import{t}from"./problem-dgGf5yGK.js";import{d}from"./zone-CqgXc7RF.js";import{t as s}from"./zones-BsxyjG0m.js";var c=r(`mutation RoundCreate($input: RoundCreateInput!) {
    result: roundCreate(input: $input) { round { id } userErrors { ...RefusalFields } }
  }`,[t]),l=r(`mutation RoundUpdate($input: RoundUpdateInput!) {
    result: roundUpdate(input: $input) { userErrors { ...RefusalFields } }
  }`,[t]),i=r(`mutation RoundAdvance($input: RoundAdvanceInput!) {
    result: roundAdvance(input: $input) { userErrors { ...RefusalFields } }
  }`,[t]),o=r(`mutation RoundPublish($input: RoundPublishInput!) {
    result: roundPublish(input: $input) { userErrors { ...RefusalFields } }
  }`,[t]),f=r(`mutation RoundDelete($input: IdInput!) {
    result: roundDelete(input: $input) { userErrors { ...RefusalFields } }
  }`,[t]),p=r(`mutation SupervisorAdd($input: SupervisorAddInput!) {
    result: supervisorAdd(input: $input) { userErrors { ...RefusalFields } }
  }`,[t]),m=r(`mutation SupervisorUpdate($input: SupervisorUpdateInput!) {
    result: supervisorUpdate(input: $input) { userErrors { ...RefusalFields } }
  }`,[t]),h=r(`mutation SupervisorRemove($input: IdInput!) {
    result: supervisorRemove(input: $input) { userErrors { ...RefusalFields } }
  }`,[t]),g=r(`mutation SupervisorRank($input: SupervisorRankInput!) {
    result: supervisorRank(input: $input) { userErrors { ...RefusalFields } }
  }`,[t]),a=r(`mutation TopicCreate($input: TopicCreateInput!) {
    result: topicCreate(input: $input) { userErrors { ...RefusalFields } }
  }`,[t]),v=r(`mutation TopicUpdate($input: TopicUpdateInput!) {
    result: topicUpdate(input: $input) { userErrors { ...RefusalFields } }
  }`,[t]),y=r(`mutation TopicDelete($input: IdInput!) {
    result: topicDelete(input: $input) { userErrors { ...RefusalFields } }
  }`,[t]),b=r(`mutation ChoicesSet($input: ChoicesSetInput!) {
    result: choicesSet(input: $input) { userErrors { ...RefusalFields } }
  }`,[t]),x=r(`mutation InterestsSet($input: InterestsSetInput!) {
    result: interestsSet(input: $input) { userErrors { ...RefusalFields } }
  }`,[t]),S=r(`mutation PickCreate($input: PickCreateInput!) {
    result: pickCreate(input: $input) { userErrors { ...RefusalFields } }
  }`,[t]),C=r(`mutation PickWithdraw($input: IdInput!) {
    result: pickWithdraw(input: $input) { userErrors { ...RefusalFields } }
  }`,[t]),w=r(`mutation PickConfirm($input: IdInput!) {
    result: pickConfirm(input: $input) { userErrors { ...RefusalFields } }
  }`,[t]),T=r(`mutation PickReject($input: ReasonInput!) {
    result: pickReject(input: $input) { userErrors { ...RefusalFields } }
  }`,[t]),E=r(`mutation PickPlace($input: PickPlaceInput!) {
    result: pickPlace(input: $input) { userErrors { ...RefusalFields } }
  }`,[t]),D=r(`mutation PickCancel($input: ReasonInput!) {
    result: pickCancel(input: $input) { userErrors { ...RefusalFields } }
  }`,[t]),O=r(`
  fragment StudentFields on Student {
    id: userId
    username
    name
    email
  }
`),k=r(`
  fragment TopicFields on Topic {
    id
    title
    description
    tags
    capacity
    taken
    placesLeft
    eligible
    supervisor {
      id
      name
    }
  }
`),A=r(`
    fragment RoundFields on Round {
      id
      name
      kind
      phase
      revision
      timeZone
      proposeAt
      chooseAt
      reviewAt
      publishAt
      closesAt
      maxChoices
      confirmUnanswered
      method
      seedHash
      seed
      pickingOpen
      isStudent
      interests
      choices {
        id
        title
        supervisor {
          name
        }
      }
      pick {
        id
        status
        rank
        reason
        deadline
        topic {
          ...TopicFields
        }
      }
      supervisor {
        id
      }
    }
  `,[k]),j=(e,_=``)=>`/topics/${encodeURIComponent(e)}${_&&`/${_}`}`,M=[{phase:`PROPOSING`,start:`proposeAt`},{phase:`CHOOSING`,start:`chooseAt`},{phase:`REVIEWING`,start:`reviewAt`},{phase:`PUBLISHING`,start:`publishAt`},{phase:`CLOSED`,start:`closesAt`}],N=e=>e===`PENDING`||e===`CONFIRMED`,P=e=>e.kind===`RANKED`&&!e.method,F=u({en:{rounds:{title:`Thesis topics`,all:`All rounds`,add:`New round`,none:`There is no round`,noneHint:`When your department opens a selection of thesis topics, you will find it here.`,noneForAdmin:`In a round, supervisors offer topics and students choose. It appears in the menu of those who take part.`,round:`Round`,kind:`Kind`,phase:`Phase`},kinds:{RANKED:`Ranked choices`,FIRST_COME:`First come, first served`},kindHints:{RANKED:`Students list their choices at leisure, and one allocation serves them all.`,FIRST_COME:`The first to pick a topic get its places, and its supervisor confirms them.`},phases:{UPCOMING:`Not begun`,PROPOSING:`Proposing`,CHOOSING:`Choosing`,REVIEWING:`Review`,PUBLISHING:`Results`,CLOSED:`Closed`},zone:e=>`Times are in ${e}.`,timeline:e=>`When each phase begins, in ${e}`,methods:{STABLE:`Stable matching`,LOTTERY:`Lottery`,OPTIMAL:`Most students placed`},statuses:{PENDING:`Awaiting the supervisor`,CONFIRMED:`Confirmed`,REJECTED:`Rejected`,WITHDRAWN:`Withdrawn`,EXPIRED:`Expired`,CANCELLED:`Cancelled`},parts:{overview:`Overview`,mine:`My supervision`,browse:`Topics`,supervisors:`Supervisors`,students:`Students`,files:`Files`},browse:{all:`All topics`,search:`Search topics`,searchHint:`Words, tags or a supervisor's name`,open:`Only those with a place`,none:{title:`No topics yet`,hint:`They appear here as supervisors offer them.`},noMatch:{title:`No topic matches`,hint:`Try fewer or other words.`}},topic:{left:e=>e===1?`1 place left`:`${e} places left`,full:`Full`,more:`Read on`,less:`Show less`},ranking:{raise:e=>`Move up: ${e}`,lower:e=>`Move down: ${e}`,remove:e=>`Take off the list: ${e}`,saving:`Saving…`},keywordHint:`Type a keyword, then press Enter`,reason:e=>`Reason: ${e}`,erased:`Erased account`},zh:{rounds:{title:`毕业论文选题`,all:`全部批次`,add:`新建批次`,none:`暂无选题批次`,noneHint:`院系开放毕业论文选题后，您可以在这里参加。`,noneForAdmin:`在一个批次中，教师申报课题，学生选题。建立后，参加者的菜单中才会出现入口。`,round:`批次`,kind:`方式`,phase:`阶段`},kinds:{RANKED:`志愿分配`,FIRST_COME:`先到先得`},kindHints:{RANKED:`学生从容填报志愿，截止后统一分配。`,FIRST_COME:`先选者先得名额，再由指导教师确认。`},phases:{UPCOMING:`未开始`,PROPOSING:`课题申报`,CHOOSING:`学生选题`,REVIEWING:`教师审核`,PUBLISHING:`结果与补选`,CLOSED:`结束`},zone:e=>`时间以 ${e} 时区为准。`,timeline:e=>`各阶段的开始时间（${e}）`,methods:{STABLE:`稳定匹配`,LOTTERY:`抽签`,OPTIMAL:`整体最优`},statuses:{PENDING:`待教师确认`,CONFIRMED:`已确认`,REJECTED:`已退回`,WITHDRAWN:`已撤回`,EXPIRED:`已过期`,CANCELLED:`已取消`},parts:{overview:`概览`,mine:`我的指导`,browse:`课题`,supervisors:`指导教师`,students:`学生`,files:`导入导出`},browse:{all:`全部课题`,search:`搜索课题`,searchHint:`关键词、标签或教师姓名`,open:`只看有名额的`,none:{title:`还没有课题`,hint:`教师申报后，课题会显示在这里。`},noMatch:{title:`没有符合条件的课题`,hint:`请减少或更换关键词。`}},topic:{left:e=>`剩余 ${e} 个名额`,full:`已满`,more:`展开`,less:`收起`},ranking:{raise:e=>`上移：${e}`,lower:e=>`下移：${e}`,remove:e=>`移除：${e}`,saving:`保存中…`},keywordHint:`输入关键词后按回车`,reason:e=>`原因：${e}`,erased:`已注销的账号`}}),I={placeholder:F.keywordHint,maxTags:20,splitChars:[`,`,`;`,`，`,`；`,`、`]},L={timeline:`_timeline_10pzi_1`},R=n();function z({phase:_}){return R.jsx(e,{tone:_===`UPCOMING`||_===`CLOSED`?`plain`:`good`,children:F.phases[_]})}function B({round:e}){let n=M.findIndex(({phase:_})=>_===e.phase);return R.jsxs(`div`,{children:[R.jsx(`ol`,{className:L.timeline,"aria-label":F.timeline(e.timeZone),children:M.map(({phase:_,start:r},u)=>R.jsxs(`li`,{"aria-current":u===n?`step`:void 0,"data-past":u<n||void 0,children:[R.jsx(`b`,{children:F.phases[_]}),R.jsx(`time`,{dateTime:e[r],children:d(e[r],e.timeZone)})]},_))}),e.timeZone!==s()&&R.jsx(_,{size:`xs`,c:`dimmed`,mt:6,children:F.zone(e.timeZone)})]})}export{y as A,o as C,h as D,g as E,m as O,f as S,p as T,E as _,A as a,i as b,N as c,M as d,b as f,S as g,w as h,F as i,v as j,a as k,P as l,D as m,B as n,O as o,x as p,I as r,k as s,z as t,j as u,T as v,l as w,c as x,C as y};