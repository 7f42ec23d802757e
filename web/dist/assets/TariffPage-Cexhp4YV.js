import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{S,_,b}from"./mantine-B65l3OkM.js";import{t}from"./use-form-D5MXNPUj.js";import{i,n}from"./react-s72oHKh6.js";import{t as s}from"./client-zXoZXxp9.js";import{K}from"./app-C_WjyBV_.js";import{n as v}from"./Desk-DhWfim8z.js";import{t as u}from"./DialogButton-DosVtdGi.js";import{t as d}from"./FormDialog-BgckRvE2.js";import{t as f}from"./NumberField-nMMR38ri.js";import{t as p}from"./ReasonDialog-Bwjj8xfj.js";import{t as m}from"./text-CTtxxH8l.js";import{t as h}from"./Card-B5pNUAAq.js";import{t as g}from"./Loaded-LAvgMFzK.js";import{t as o}from"./Page-Cp0Hrybp.js";import{l,n as y}from"./createReactComponent-Dg1ZXHEp.js";import{t as w}from"./problem-Cwi_DGSx.js";import{t as x}from"./SaveForm-BkLObQ45.js";import{i as a,n as C,r,t as T}from"./DurationField-C56OIgdJ.js";import{i as E}from"./names-DwDbPhZn.js";var D=e(i(),1),O=y(`
    mutation StandingRulesUpdate($input: StandingRulesInput!) {
      result: standingRulesUpdate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[w]),k=y(`
    mutation StandingReset($input: StandingResetInput!) {
      result: standingReset(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[w]),A=y(`
    mutation RetentionUpdate($input: RetentionInput!) {
      result: retentionUpdate(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[w]),j={costs:`_costs_c3rm7_1`,cost:`_cost_c3rm7_1`},M=l({en:{intro:`What a violation costs, in every room. A change counts from now on, and blocks nobody for the past.`,strikes:`Strikes`,credit:`Credit`,costs:`What each violation costs`,cost:{strikes:`Strikes`,points:`Credit lost`,ban:`Ban at once`},noBan:`No ban`,reset:{title:`End of term`,hint:`Gives everyone a clean record: no strikes, full credit and no block. Past entries stay in their records.`,name:`Reset everyone`,question:`Reset everyone's record?`,warning:`All strikes are cleared, all credit is restored and every block ends, bans by staff too. This cannot be undone.`,done:`Everyone has a clean record.`},retention:{title:`How long records are kept`,hint:`Older records lose their person for good, and remain only as statistics. Those that an open appeal or someone's present standing rests on are kept.`,months:`Months`,kept:e=>e===1?`1 month`:`${e} months`,change:`Change`,warning:`A shorter period also applies to the records that exist now. Making it longer again brings nothing back.`}},zh:{intro:`各类违规的处理标准，适用于所有阅览室。修改从现在起生效，不追溯以往记录。`,strikes:`违规次数`,credit:`信用分`,costs:`各类违规的处理`,cost:{strikes:`计违规次数`,points:`扣信用分`,ban:`立即暂停预约`},noBan:`不暂停`,reset:{title:`学期末清零`,hint:`清空所有人的违规次数、恢复信用分并解除暂停。历史记录仍会保留。`,name:`全部清零`,question:`清零所有人的记录？`,warning:`所有违规次数将清零，信用分恢复满分，所有暂停（含馆员手动暂停）都将解除。此操作无法撤销。`,done:`所有人的记录已清零。`},retention:{title:`记录保留期限`,hint:`超过期限的记录将永久匿名化，仅用于统计。涉及未结申诉或影响当前信用的记录除外。`,months:`保留月数`,kept:e=>`${e} 个月`,change:`修改`,warning:`缩短期限同样适用于现有记录，已匿名化的记录无法恢复。`}}}),N=n(),P=`P0D`,F=e=>e.map(e=>e.ban===`PT0S`?{...e,ban:P}:e);function I({value:e=[],onChange:S,error:_}){let t=M.cost;return N.jsx(b.Wrapper,{error:_,children:N.jsx(`div`,{className:j.costs,children:e.map(function(_,b){let i=t=>S(e.with(b,{..._,...t})),n=E[_.kind];return N.jsxs(`fieldset`,{className:j.cost,"aria-label":n,children:[N.jsx(`p`,{children:n}),N.jsx(f,{label:t.strikes,step:`any`,max:1e5,value:_.strikes,onChange:e=>i({strikes:e})}),N.jsx(f,{label:t.points,max:1e3,value:_.points,onChange:e=>i({points:e})}),N.jsx(C,{label:t.ban,none:M.noBan,unitOfZero:`day`,value:_.ban===P?null:_.ban,onChange:e=>i({ban:e??P})})]},_.kind)})})})}var L=e=>N.jsx(f,{...e,step:`any`}),R=e=>N.jsx(T,{...e,unitOfZero:`day`}),z={strikeLimit:a(L,[`Strikes for a ban`,`They are spent on that ban.`],[`暂停预约的违规次数`,`达到后暂停预约，这些次数随即清零。`]),strikeWindow:a(R,[`A strike lasts`,`Then it no longer counts.`],[`违规累计周期`,`超过此时间的违规不再累计。`]),strikeBan:a(R,[`The ban lasts`,`Walk-in seats stay open to the reader.`],[`暂停时长`,`期间仍可使用免预约的座位。`])},B={fullCredit:a(f,[`Full credit`,`What everyone starts with.`],[`信用满分`,`每位读者的初始分。`]),weeklyCredit:a(f,[`Regained each Monday`,`Up to full credit.`],[`每周一恢复`,`最多恢复到满分。`]),creditFloor:a(f,[`Blocked below`,`Until the credit has come back.`],[`低于此分暂停预约`,`直到信用分恢复为止。`])};function V({tariff:e}){let S=t({initialValues:{...e,penalties:F(e.penalties)}});return N.jsxs(x,{long:!0,form:S,send:e=>s.mutation(O,{input:e}),children:[N.jsx(h,{title:M.strikes,children:N.jsx(r,{form:S,settings:z})}),N.jsx(h,{title:M.credit,children:N.jsx(r,{form:S,settings:B})}),N.jsx(h,{title:M.costs,children:N.jsx(I,{...S.getInputProps(`penalties`)})})]})}var H=y(`
  query Tariff {
    standingRules {
      strikeLimit
      strikeWindow
      strikeBan
      fullCredit
      weeklyCredit
      creditFloor
      penalties {
        kind
        strikes
        points
        ban
      }
    }
    retentionMonths
  }
`);function U(){let e=K(H,{});return N.jsx(o,{narrow:!0,title:v.sections.standing,intro:M.intro,children:N.jsx(g,{load:e,children:({standingRules:S,retentionMonths:_})=>N.jsxs(N.Fragment,{children:[N.jsx(V,{tariff:S}),N.jsx(W,{}),_&&N.jsx(G,{months:_,onDone:e.reload})]})})})}function W(){let[e,b]=D.useState(!1),t=M.reset;return N.jsx(h,{title:t.title,hint:t.hint,children:N.jsxs(S,{children:[N.jsx(u,{name:t.name,c:`var(--alarm)`,dialog:e=>N.jsx(p,{title:t.question,intro:t.warning,submit:t.name,danger:!0,send:e=>s.mutation(k,{input:{reason:e}}),onDone:()=>b(!0),onClose:e})}),N.jsx(_,{role:`status`,size:`sm`,children:e&&t.done})]})})}function G(e){let b=M.retention;return N.jsx(h,{title:b.title,hint:b.hint,children:N.jsxs(S,{children:[N.jsx(_,{fw:600,children:b.kept(e.months)}),N.jsx(u,{name:b.change,dialog:S=>N.jsx(c,{...e,onClose:S})})]})})}function c({months:e,...S}){let _=t({initialValues:{months:e}}),b=M.retention;return N.jsx(d,{...S,title:b.title,intro:b.warning,submit:m.save,danger:_.values.months<e,form:_,send:()=>s.mutation(A,{input:_.values}),children:N.jsx(f,{label:b.months,"data-autofocus":!0,..._.getInputProps(`months`)})})}export{U as TariffPage};