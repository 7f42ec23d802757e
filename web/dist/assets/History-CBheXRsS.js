import{t}from"./SimpleGrid-BuXe5Fj9.js";import{_}from"./mantine-ijULKXED.js";import{n}from"./createReactComponent-BdWb-d2J.js";import{n as i,r,t as f}from"./text-B2HVf7HZ.js";import{n as p}from"./PersonSelect-Dzht4XJW.js";import{o,t as c}from"./links-DFyPdlIs.js";import{t as l}from"./Records.module-B6pCzd8Y.js";import{d}from"./zone-CqgXc7RF.js";import{n as u}from"./react-s72oHKh6.js";import{a,s}from"./fields-CmgERD6X.js";import{t as m}from"./Part-C7Wm6DUT.js";var h=u();function g({entries:t,zone:n,ofManyPeople:i}){return h.jsx(`ol`,{className:l.timeline,children:t.map(t=>{let{id:o,at:u,actor:a,user:s,reason:m}=t;return h.jsxs(`li`,{children:[h.jsx(_,{size:`sm`,fw:550,children:r(t)}),i&&s&&h.jsx(c,{person:s}),m&&h.jsx(_,{size:`sm`,className:l.words,children:m}),h.jsxs(_,{size:`xs`,c:`dimmed`,children:[d(u,n),a&&a.id!==s?.id&&` · ${f.by(p(a))}`]})]},o)})})}function e({notices:t,zoneOf:n}){return h.jsx(`ol`,{className:l.timeline,children:t.map(t=>h.jsxs(`li`,{children:[h.jsxs(`details`,{children:[h.jsx(`summary`,{children:t.subject}),h.jsx(_,{size:`sm`,my:4,className:l.words,children:t.body})]}),h.jsx(_,{size:`xs`,c:`dimmed`,children:[d(t.createdAt,n(t)),...v(t)].join(` · `)})]},t.id))})}function v({readAt:t,sentAt:_,failedAt:n}){let{read:i,unread:r,mailed:f,failed:p}=o.delivery,c=t?i:r;return _?[f,c]:n?[p,c]:[c]}var y=n(`
    fragment HistoryFields on Reservation {
      auditTrail(first: 200) {
        nodes {
          ...EntryFields
        }
      }
      notices {
        ...SentNoticeFields
      }
    }
  `,[i,a]);function b({reservation:n}){let{auditTrail:i,notices:r,seat:f}=n;return h.jsxs(t,{cols:{base:1,sm:2},spacing:`lg`,children:[h.jsx(m,{title:o.trail,children:h.jsx(g,{entries:[...i?.nodes??[]].reverse(),zone:s(f)})}),h.jsx(m,{title:o.notices,children:r.length>0?h.jsx(e,{notices:r,zoneOf:()=>s(f)}):h.jsx(_,{size:`sm`,children:o.noNotices})})]})}export{g as i,y as n,e as r,b as t};