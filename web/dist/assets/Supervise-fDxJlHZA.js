import{S,_,d,i,t}from"./mantine-ijULKXED.js";import{n}from"./createReactComponent-BdWb-d2J.js";import{t as v}from"./Loaded-D1D1jFuu.js";import{a,i as c,l,n as p,o,r,u}from"./RoundPage-DiPh2HU7.js";import{E,i as h,l as g,o as f,s}from"./Timeline-2ohpRrNH.js";import{i as y,r as b}from"./useRound-B7f3sB88.js";import{t as x}from"./SimpleGrid-BuXe5Fj9.js";import{t as e}from"./client-C9Dy0IUr.js";import{n as C}from"./PersonSelect-Dzht4XJW.js";import{t as w}from"./text-LdGw7z9e.js";import{d as T}from"./zone-CqgXc7RF.js";import{t as m}from"./Card-DYqoU4ZY.js";import{ft as D}from"./app-CbLGfey6.js";import{n as O,t as k}from"./Picks-C0hKoIK-.js";import{n as A}from"./react-s72oHKh6.js";var j=A(),M=n(`
    fragment ApplicantFields on Applicant {
      rank
      student {
        ...StudentFields
      }
      topics {
        title
      }
    }
  `,[f]);function N({supervisorId:S,applicants:i}){let{round:t,refresh:n}=b(),v=i.map(({student:S,topics:_,rank:d})=>({id:S.id,name:C(S),detail:_.map(({title:S})=>S).join(` · `),rank:d})),{items:l,change:r,problem:u,isSaving:g}=p(v.filter(({rank:S})=>S!==null),_=>e.mutation(E,{input:{id:S,studentIds:_}}),n),f=v.filter(({id:S})=>!l.some(_=>_.id===S)),s=t.phase===`CHOOSING`||t.phase===`REVIEWING`,y=O.ranking;return j.jsxs(x,{cols:{base:1,sm:2},style:{alignItems:`start`},children:[j.jsxs(m,{title:y.title,hint:s?y.until(T(t.publishAt,t.timeZone)):y.closed,children:[l.length===0?j.jsx(_,{size:`sm`,children:y.empty}):j.jsxs(j.Fragment,{children:[j.jsx(c,{name:y.title,items:l,describe:S=>S,onChange:s?r:void 0}),j.jsx(_,{role:`status`,size:`xs`,c:`dimmed`,children:g?h.ranking.saving:w.saved})]}),j.jsx(D,{problem:u})]}),j.jsx(m,{title:y.unranked,hint:y.unrankedHint,children:f.length===0?j.jsx(_,{size:`sm`,children:v.length===0?y.nobody:y.allRanked}):j.jsx(`ul`,{className:o.ranked,"aria-label":y.unranked,children:f.map(S=>j.jsxs(`li`,{children:[j.jsx(a,{...S}),s&&j.jsx(d,{size:`xs`,variant:`light`,"aria-label":y.addNamed(S.name),onClick:()=>r([...l,S]),children:y.add})]},S.id))})})]})}var P=n(`
    query Supervision($id: ID!) {
      round(id: $id) {
        supervisor {
          id
          quota
          taken
          topics {
            ...TopicFields
          }
          applicants {
            ...ApplicantFields
          }
        }
      }
    }
  `,[s,M]);function F(){let{round:d}=b(),n=y(P,d),a=d.phase!==`UPCOMING`&&d.phase!==`PROPOSING`;return j.jsx(v,{load:n,children:n=>{let v=n.round?.supervisor;return v?j.jsxs(i,{gap:`xl`,children:[a&&g(d)&&j.jsx(N,{supervisorId:v.id,applicants:v.applicants??[]}),(v.taken>0||a&&!g(d))&&j.jsx(k,{supervisorId:v.id}),j.jsxs(i,{component:`section`,"aria-label":O.topics,children:[j.jsxs(S,{justify:`space-between`,children:[j.jsxs(`div`,{children:[j.jsx(t,{order:2,size:`h4`,children:O.topics}),j.jsx(_,{size:`sm`,c:`dimmed`,children:O.quota(v.taken,v.quota)})]}),d.phase===`PROPOSING`&&j.jsx(l,{})]}),v.topics.length===0?j.jsx(_,{size:`sm`,children:d.phase===`PROPOSING`?O.offerOne:O.noTopics}):j.jsx(r,{topics:v.topics,actions:S=>j.jsx(u,{topic:S})})]})]}):null}})}export{F as Supervise};