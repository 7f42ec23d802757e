import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{Et as c,K as b,_,ft as f,o,v,y}from"./app-CpvECMuF.js";import{t}from"./Loaded-DwQFLnIb.js";import{C,S,g,i,t as p,u,x}from"./mantine-6U0Cz9ir.js";import{t as d}from"./Checkbox-CLmrrHA8.js";import{r,t as m}from"./createReactComponent-DAFWPg2Z.js";import{i as l,n}from"./react-s72oHKh6.js";import{t as h}from"./client-BmQ09o8U.js";import{a,s}from"./interval-C6cIuriC.js";import{o as w}from"./zone-CqnhIx5G.js";import{n as T,r as E,t as D}from"./withdraw-BVj8WAtk.js";import{t as O}from"./IconChevronLeft--xfs3OIx.js";var k=m(`filled`,`circle-check-filled`,`CircleCheckFilled`,[[`path`,{d:`M17 3.34a10 10 0 1 1 -14.995 8.984l-.005 -.324l.005 -.324a10 10 0 0 1 14.995 -8.336zm-1.293 5.953a1 1 0 0 0 -1.32 -.083l-.094 .083l-3.293 3.292l-1.293 -1.292l-.094 -.083a1 1 0 0 0 -1.403 1.403l.083 .094l2 2l.094 .083a1 1 0 0 0 1.226 0l.094 -.083l4 -4l.083 -.094a1 1 0 0 0 -.083 -1.32z`,key:`svg-0`}]]),A=e(l(),1),j=r(`
  query Draw($id: ID!, $day: Date!) {
    room(id: $id) {
      draw(date: $day) {
        closesAt
        seedHash
        seed
        entryCount
        entry {
          pseudonym
          startsAt
          endsAt
          anyRoom
          autoAccept
          room {
            id
          }
          seats {
            id
            label
            room {
              id
              name
            }
          }
        }
      }
    }
  }
`),M=r(`
    mutation DrawEnter($input: DrawEnterInput!) {
      result: drawEnter(input: $input) {
        userErrors {
          ...SeatRefusalFields
        }
      }
    }
  `,[_]),N=n();function P({ranking:{seats:e,raise:c,toggle:b},roomId:_}){return e.length===0?N.jsx(g,{size:`sm`,children:o.howToRank(10)}):N.jsxs(N.Fragment,{children:[N.jsx(`ol`,{className:E.ranking,"aria-label":o.ranking,children:e.map((e,f)=>N.jsxs(`li`,{children:[N.jsx(`b`,{children:f+1}),e.room&&e.room.id!==_?`${e.label} · ${e.room.name}`:e.label,f>0&&N.jsx(C,{variant:`subtle`,color:`gray`,"aria-label":o.raise(e.label),title:o.raise(e.label),onClick:()=>c(e),children:N.jsx(O,{size:16})}),N.jsx(S,{iconSize:16,"aria-label":o.remove(e.label),onClick:()=>b(e)})]},e.id))}),e.length===10&&N.jsx(g,{role:`status`,size:`sm`,c:`dimmed`,children:o.rankingFull(10)})]})}function F({search:e,draw:b,onChange:_}){let{room:t,day:C,zone:S,ranking:r,wish:m}=e,{entry:l}=b,n=A.useId(),[E,O]=A.useState(l?.anyRoom??!1),[j,F]=A.useState(l?.autoAccept??!1),I=v(_),L=c(),R=A.useEffectEvent(()=>{l&&(r.setSeats(l.seats),e.choose({day:C,...a(l)}))});A.useEffect(()=>R(),[]);let z=r.seats.map(({id:e})=>e),B=z.length===0,V=m.period&&{roomId:t.id,...s(m.period),seatIds:z,anyRoom:B&&E,autoAccept:j},H=l&&{roomId:B?l.room?.id:t.id,...s(a(l)),seatIds:l.seats.map(({id:e})=>e),anyRoom:l.anyRoom,autoAccept:l.autoAccept},U=B?o.enterForAny:o.enterFor(z.length);return N.jsxs(i,{component:`section`,"aria-labelledby":n,gap:`xs`,children:[N.jsxs(`div`,{children:[N.jsxs(x,{gap:6,wrap:`nowrap`,"aria-live":`polite`,children:[l&&N.jsx(k,{size:20,color:`var(--free-edge)`,"aria-hidden":!0}),N.jsx(p,{id:n,order:2,size:`h4`,children:l?o.entered:o.title})]}),N.jsxs(g,{size:`sm`,c:`dimmed`,children:[o.madeAt(w(Date.parse(b.closesAt),S,Date.now())),` ·`,` `,o.entries(b.entryCount)]})]}),N.jsx(P,{ranking:r,roomId:t.id}),B&&N.jsx(d,{label:o.anyRoom,checked:E,onChange:({target:e})=>O(e.checked)}),N.jsx(d,{label:o.autoAccept,checked:j,onChange:({target:e})=>F(e.checked)}),N.jsx(y,{search:e,problem:I.problem,refusal:I.refusal}),N.jsx(f,{problem:L.problem}),N.jsxs(x,{grow:!0,gap:`xs`,children:[V&&JSON.stringify(V)!==JSON.stringify(H)&&N.jsx(u,{loading:I.pending,onClick:()=>I.take(h.mutation(M,{input:V})),children:l?o.saveChanges:U}),l&&N.jsx(u,{variant:`default`,loading:L.pending,onClick:()=>L.run(D(t.id,C)).then(_),children:o.withdraw})]}),N.jsx(T,{seedHash:b.seedHash,seed:b.seed,pseudonym:l?.pseudonym})]})}function I({search:e}){let c=b(j,{id:e.room.id,day:e.day});return N.jsx(t,{load:c,children:({room:b})=>b?.draw&&N.jsx(F,{search:e,draw:b.draw,onChange:c.reload})})}export{I as DrawPanel};