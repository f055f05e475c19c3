import { Button } from '../../../shared/ui/button.tsx';
import { useCommonWords } from '../../../shared/ui/words.ts';

interface Pages {
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  fetchNextPage(): unknown;
}

export function More({ pages }: { pages: Pages }) {
  const t = useCommonWords();
  if (!pages.hasNextPage) return null;
  return (
    <div className="row">
      <Button isPending={pages.isFetchingNextPage} onPress={() => pages.fetchNextPage()}>
        {t('more')}
      </Button>
    </div>
  );
}
