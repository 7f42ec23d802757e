import{a}from"./rolldown-runtime-3_BB9ymo.js";import{_,d}from"./mantine-ijULKXED.js";import{i,n}from"./react-s72oHKh6.js";import{n as e}from"./createReactComponent-BdWb-d2J.js";import{Z as o,it as s}from"./app-CbLGfey6.js";import{t}from"./useLiveQuery-BE3Zw96d.js";import{t as l}from"./Loaded-D1D1jFuu.js";import{t as u}from"./Page-CGnLpeN-.js";import{t as r}from"./Textarea-Pe4iZ7cw.js";import{t as f}from"./use-input-state-BU73Dgv2.js";import{t as p}from"./client-C9Dy0IUr.js";import{t as m}from"./problem-dgGf5yGK.js";import{t as h}from"./FormDialog-CxNVk1QC.js";import{i as g}from"./names-D4OVzPkY.js";import{t as c}from"./text-DLi_knbf.js";import{n as v,t as y}from"./StandingView-AboEbAlE.js";var b=a(i(),1),x=n(),S=e(`
    mutation Appeal($input: ReasonInput!) {
      result: violationAppeal(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[m]);function C({violation:{id:a,kind:_},...d}){let[i,n]=f(``),e=c.mine;return x.jsx(h,{...d,title:e.appealTitle(g[_]),intro:e.appealIntro,submit:e.appealSend,send:()=>p.mutation(S,{input:{id:a,reason:i}}),children:x.jsx(r,{label:e.appealWords,rows:4,required:!0,"data-autofocus":!0,value:i,onChange:n})})}var w=e(`
    query MyStanding {
      viewer {
        standing {
          ...StandingFields
        }
      }
    }
  `,[v]),T=c.mine;function E(){let a=t(w,o),[i,n]=b.useState(null),e=a.data?.viewer?.standing.ledger.some(({violation:a})=>a?.verdict===`APPEALED`);function r({violation:a}){return a?.verdict===`RECORDED`?e?x.jsx(_,{size:`xs`,c:`dimmed`,children:T.oneAtATime}):x.jsx(d,{variant:`default`,size:`xs`,onClick:()=>n(a),children:T.appeal}):null}return x.jsxs(u,{narrow:!0,title:T.title,intro:T.intro,back:{href:`/my`,name:s.tabs.mine},children:[x.jsx(l,{load:a,children:({viewer:a})=>a&&x.jsx(y,{standing:a.standing,actions:r})}),i&&x.jsx(C,{violation:i,onDone:a.reload,onClose:()=>n(null)})]})}export{E as StandingPage};